// The libraries that only a workbook needs. The build makes this a file of its own, which is loaded when one comes.

export { Unzip, UnzipInflate } from "fflate";
export { type Cell, type CellValue, colToLetter, parseCellRef, readXlsx, type Sheet } from "hucre/xlsx";
