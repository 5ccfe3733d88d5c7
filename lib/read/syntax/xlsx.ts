// The libraries that only a workbook needs. They are loaded when one comes.

export { Unzip, UnzipInflate, zipSync } from "fflate";
export { type Cell, type CellValue, colToLetter, parseCellRef, readXlsx, type Sheet } from "hucre/xlsx";
