// Everything that the reader can find wrong: its code, and the sentence that gives the cause and the way out.

import { BoardError, type ErrorCode } from "../errors.ts";
import { GiB, LIMITS, MiB } from "../limits.ts";
import type { Position } from "../puzzles/board.ts";
import { count, figure, listed, place, quote } from "../words.ts";

type Text = { text: string };
type TextAt = Text & { at: Position };
type Limit = { bytes: number };
type Sides = { rows?: number; cols?: number };

export const TITLE_ADVICE = 'Start a title with "// ".';
const PARTING = "give each board a title or a line with its size.";
const AS_LINES = "Write the boards as JSON Lines, one a line.";
const WRITE_OUT = "Nothing is run, so write each board out as a whole list.";

const limit = (bytes: number): string =>
  `larger than ${bytes >= GiB ? `${bytes / GiB} GiB` : `${bytes / MiB} MiB`}, which is the limit.`;

const sides = ({ rows, cols }: Sides): string =>
  listed([...(rows === undefined ? [] : [count(rows, "row")]), ...(cols === undefined ? [] : [count(cols, "column")])]);

const SENTENCES = {
  "no-board": {
    noBoard: () => "There is no board in the input. Write one row a line, or give a JSON list of rows.",
    noBoardInObject: () => 'The object has no board. Put its rows under the key "board".',
    noBoardInWorkbook: () =>
      "The workbook has no board, only prose, lists or empty cells. Colours are not read: write a value in each cell.",
    noBoardBelowSize: () => "No board follows this size. Add its rows.",
    noSeat: () =>
      "The room has no seat. Colours and borders are not read: write O, or a label such as A1, in each seat.",
    listOfSeats: () => "This is a list of seats, one a line. Write each label where its seat is in the room.",
    layout: () =>
      "This is a layout, not a level: all its tiles have one face. Deal faces on it with `gridsolve generate --shape`.",
    noTileLayer: () => "The Tiled map has no visible tile layer. Show the one that holds the level.",
  },
  unreadable: {
    notText: () => "This is not text: it holds NUL bytes. Save it as UTF-8 text, or .xlsx.",
    multipartForm: () => "This is a multipart form, as curl -F sends. Send the file with --data-binary @file.",
    badGzip: () => "The gzip data is damaged or cut off. Compress the file again, or give it uncompressed.",
    oldWorkbook: () => "This is an .xls workbook, or one with a password. Save it as .xlsx with none, or as CSV.",
    openDocument: () => "This is an OpenDocument file, such as .ods. Give .xlsx or CSV.",
    otherArchive: () => "This is a zip archive of other files. Give .xlsx or CSV.",
    damagedWorkbook: () => "The workbook is damaged or cut off. Save it again.",
    workbookNeedsStream: () => "This is a workbook or another zip file. Use readStream or solveStream.",
    otherXml: () => "This is XML, but not a Tiled map. Give the board as rows of text, as CSV or as JSON.",
    badXml: () => "The XML is damaged or cut off. Save it again.",
    badTileLayer: () => "The Tiled layer's data is damaged, or does not fill its size. Save the map again.",
    tiledSetting: ({ text }: Text) =>
      `The Tiled map is ${quote(text)}, which is not read. Save it as a finite, orthogonal map, in CSV, zlib or gzip.`,
    notJson: ({ text }: Text) => `${quote(text)} is not JSON. Give every line one whole JSON value.`,
    notRows: () => "A board is a list of rows.",
    flatList: () => "A flat list of cells does not say where its rows end. Make each row a list or a string.",
    badSide: () => '"m" and "n" must be whole numbers.',
    badAnswer: () => "An answer must be a number or a string.",
    answerAmongRows: ({ text }: Text) => `Rows cannot carry an answer such as ${quote(text)}. Use --expect.`,
    answerWithoutBoard: () => "No board goes with this size or answer.",
    notPlain: ({ text }: Text) =>
      `The code that starts with ${quote(text)} is cut off, or computes more than a board. ${WRITE_OUT}`,
    brokenList: ({ text }: Text) =>
      `The list breaks at ${quote(text)}: a quote, a comma or a bracket is missing, or an item is computed. ${WRITE_OUT}`,
    cutOffList: () => "The list is cut off here, or lacks a closing bracket. Give the whole of it.",
    computedBoard: () => "This call's board is cut off, computed, or changed by the code. Give it as one whole list.",
    unknownAnswer: () =>
      "It is not plain which answer the code expects for this board. Write solution(…) == ANSWER, or a case as (m, n, board, answer).",
  },
  "bad-cell": {
    spreadsheetError: ({ text }: Text) => `A cell holds the spreadsheet error ${quote(text)}. Mend its formula.`,
    uncalculated: ({ text }: Text) =>
      `The formula ${quote(text)} has no stored value. Open the workbook in a spreadsheet, and save it again.`,
    undecoded: () => "A cell holds a character that could not be decoded. Save the file in the UTF-8 encoding.",
    merged: ({ text }: Text) =>
      `${quote(text)} is merged over cells that its neighbours have one by one. Unmerge it, or merge them alike.`,
    wordAmongSeats: ({ text, at }: TextAt) =>
      `The cell at ${place(at)} holds ${quote(text)}. Among seat labels a cell is a label with a digit, X (not to be used), # (a partition) or nothing. Write A1 (P) where someone sits.`,
    numbersAsMarks: ({ text }: Text) =>
      `${quote(text)} is more likely a mark than a seat's label. Write O for a seat, and . or nothing for floor.`,
  },
  "size-mismatch": {
    wrongSize: ({ stated, found }: { stated: Sides; found: Sides }) =>
      `The stated size is ${sides(stated)}, but the board has ${sides(found)}. Correct the size (rows first) or the board.`,
    wrongWidth: ({ cells, cols }: { cells: number; cols: number }) =>
      `The list has ${count(cells, "cell")}, which do not fill the stated rows of ${figure(cols)}. Correct the size or the list.`,
    wrongCount: ({ boards }: { boards: number }) =>
      `A number alone on the first line counts the boards, and this one does not fit ${count(boards, "board")}. Correct it, or start it with "// ".`,
    wrongRuler: ({ labels, cells }: { labels: number; cells: number }) =>
      `The ruler has ${count(labels, "label")}, but the first row has ${count(cells, "cell")}. Correct the ruler or the row.`,
    wrongAnswers: ({ boards, answers }: { boards: number; answers: number }) =>
      `There are ${count(boards, "board")} but ${count(answers, "expected answer")}. Give one for each board.`,
  },
  ambiguous: {
    flattened: () =>
      "The body is form-encoded and has no newline, so its rows may have been joined: curl -d does that. Send it with --data-binary @file, and end a single row with a newline.",
    twoBoardKeys: ({ keys }: { keys: string[] }) =>
      `The keys ${listed(keys.map(quote))} could each hold the board. Keep one, or call it "board".`,
    twoAnswerKeys: () => "Two keys hold answers. Keep one.",
    twoTileLayers: ({ names }: { names: string[] }) =>
      `The Tiled map has several visible tile layers, such as ${listed(names.map(quote))}. Hide all but the level's.`,
    answerBelow: ({ text }: Text) =>
      `${quote(text)} has no board below it. It may be an answer, which --expect takes. Start a note with "// ".`,
    wordsOrRow: ({ text }: Text) =>
      `${quote(text)} may be words or a row. ${TITLE_ADVICE} Write a board in one letter case.`,
    rowAmongBoards: ({ text }: Text) => `${quote(text)} is one row, among boards that have a line each.`,
    loneLine: ({ text }: Text) =>
      `${quote(text)} may be no board. Start a title with "// ", or give a board a line with its size.`,
    sizeOrRow: () => "The first line fits as the size and as a row. Write a size as 4x5, or use JSON.",
    rulerOrRow: () => "The first row or column counts up, as labels do. Remove any labels, or add a size such as 4x5.",
    digitLists: () => "Each list of digits may be a row of cells or a board. Put a board's rows in one outer list.",
    spacesAsCells: () =>
      'The rows line up only if their spaces are cells. Write "." for an empty cell, and indent evenly.',
    seatsOutOfLine: () =>
      'The seats do not stand in columns, so their places are not plain. Write "." for floor, and indent evenly.',
    boardsOrWords: () => `Each line may be a board, or a row of words. Write a cell as one character, or ${PARTING}`,
    titleBetweenRows: () =>
      "This line stands between rows. Put a blank line before it if a board starts here, or remove it.",
    aisleOrGap: () => `The empty row above may be an aisle, or may part two boards. Fill it in, or ${PARTING}`,
    emptyRowOrGap: () =>
      `This empty row may be a row of the level, or may part two levels. Fill it with ".", or ${PARTING}`,
    strayBlankLine: () => `The blank line above may be a stray one inside a board. Remove it, or ${PARTING}`,
    blankLineOrAisle: () =>
      'This blank line may be an aisle, or a stray one. Write "." on it for an aisle, or remove it.',
    stackedRooms: ({ rows, cols }: Required<Sides>) =>
      `These ${rows} rows may be one board, or ${rows / cols}. Part the boards with blank lines, or put the size "${rows} ${cols}" above the one.`,
    roomsSideBySide: ({ text }: Text) =>
      `${quote(text)} may be the title of a second room, beside the first. Put each room below the last, or on a sheet of its own.`,
    rowOfLabels: () =>
      "This row of labels stands alone between headings. Remove those inside a room, or put a size such as 1x8 above it.",
    seatOrTitle: ({ text }: Text) => `${quote(text)} may be a seat, or the room's title. ${TITLE_ADVICE}`,
    labelTwice: ({ text }: Text) =>
      `The label ${quote(text)} stands on two seats. Give each seat its own, and each room a title.`,
    markOrFace: ({ text, rule }: Text & { rule: string }) =>
      `${quote(text)} is more likely a mark than a face. Add the rule ${rule}=${text}; or, if it is a face, empty=. and wall=#.`,
    zeroOrFace: () =>
      '"0" may be a face, or an empty cell. Add the rule empty=0 if it is empty, or empty=. if it is a face.',
  },
  "too-large": {
    largeFile: ({ bytes }: Limit) => `The file is ${limit(bytes)} Split it.`,
    largeInflatedFile: ({ bytes }: Limit) => `Inflated, the file is ${limit(bytes)} Split it.`,
    largeDocument: () => `The file is not JSON Lines and is ${limit(LIMITS.documentBytes)} ${AS_LINES}`,
    largeLine: () => `The line is ${limit(LIMITS.documentBytes)} ${AS_LINES}`,
    largeCalls: () => `Together, the calls' boards are ${limit(LIMITS.documentBytes)} Split it.`,
    largeWorkbook: ({ bytes }: Limit) => `Inflated, the workbook is ${limit(bytes)} Split it.`,
    farCells: () => "The sheets reach too far. Delete their distant cells.",
    deepLists: () => `The lists nest more than ${LIMITS.nesting} deep, which is the limit. A board needs two.`,
    manyRows: () => `The board has more than ${figure(LIMITS.side)} rows, which is the limit. Use a smaller board.`,
    manyColumns: () =>
      `The board has more than ${figure(LIMITS.side)} columns, which is the limit. Use a smaller board.`,
  },
} satisfies Partial<Record<ErrorCode, Record<string, (values: never) => string>>>;

type Sentences = typeof SENTENCES;
type SentenceOf<R> = { [Code in keyof Sentences]: Sentences[Code][R & keyof Sentences[Code]] }[keyof Sentences];

export type Reason = { [Code in keyof Sentences]: keyof Sentences[Code] }[keyof Sentences];
type ValuesOf<R extends Reason> = SentenceOf<R> extends (...values: infer Values) => string ? Values : never;

/** A line of the input and, in a workbook, a cell of it. */
export interface Spot {
  line: number;
  /** Such as `Plan!C4`. */
  address?: string;
}

/** A fault on its way to the entry that will hold it as data. */
export class ReadError extends BoardError {
  readonly reason: Reason;
  readonly values: object;
  spot?: Spot;

  constructor(code: ErrorCode, message: string, reason: Reason, values: { at?: Position }) {
    super(code, message, values.at);
    this.reason = reason;
    this.values = values;
  }

  placedAt(spot: Spot): this {
    this.spot = spot;
    return this;
  }
}

export function fault<R extends Reason>(reason: R, ...given: ValuesOf<R>): ReadError {
  const [values = {}] = given as object[];
  const [[code, sentences]] = Object.entries(SENTENCES).filter(([, each]) => reason in each);
  return new ReadError(code as ErrorCode, Reflect.get(sentences, reason)(values), reason, values);
}
