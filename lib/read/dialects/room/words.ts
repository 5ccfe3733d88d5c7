// The words that stand around the seats of a room, in English, Korean and some Chinese.

const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", " ")})`;

const PLACES = anyOf(`
  stage screen front back rear doors? entrance entry exit windows? (?:white|black|chalk)?_?board podium lectern projector
  teacher instructor lecturer invigilator proctor aisle walkway corridor stairs pillar
  교탁 교단 강단 칠판 출입문 출입구 입구 출구 비상구 앞문 뒷문 문 창문 창가 복도 무대 스크린 앞쪽? 뒤쪽? 통로 기둥 감독관
  [讲講舞][台臺] [黑白]板 [前后後]?[门門]`);
const BEFORE_PLACE = anyOf("main front back rear side emergency fire left right");
const AFTER_PLACE = anyOf("of_(?:the_)?(?:room|hall|class) desk table side block [a-z] \\d{1,2}");
/** With any arrows or dashes round it, as in `--- Teacher's desk ---`. */
const LANDMARK = new RegExp(
  `^[^\\p{L}\\d]*(?:${BEFORE_PLACE} )?${PLACES}(?:['’]s)?(?: ${AFTER_PLACE})?[^\\p{L}\\d]*$`,
  "iu",
);
const BLOCK = /^(?:(?:block|section) \w{1,2}|(?:left|right|cent(?:re|er)|middle)(?: (?:side|block))?|\d분단)$/i;

const MEANINGS: Record<string, RegExp> = {
  O: new RegExp(`^${anyOf("seat empty free available vacant table desk chair 좌석 빈 책상")}`, "i"),
  P: new RegExp(`^${anyOf("person people someone student candidate taken occupied seated 사람 학생 응시자")}`, "i"),
  X: new RegExp(
    `^${anyOf("partition wall divider broken blocked un(?:us|avail) not no_seat do_not 칸막이 파티션 벽 사용")}`,
    "i",
  ),
};
MEANINGS["#"] = MEANINGS.X;

const LEGEND = /^(?:legend|key|범례)(?: ?:.*)?$/i;
const TOTAL = new RegExp(
  `^(?:${anyOf("totals? sum capacity 합계 총원 정원 계")}(?: \\p{L}+)?|seats|좌석 ?수) ?:?$`,
  "iu",
);
const IN_TITLE = new RegExp(
  `\\b${anyOf("(?:class)?room hall auditorium theat(?:re|er) lab gym building floor level exam course date time plan seating notes?")}\\b|강의실|고사실|고사장|교실|시험|배치도`,
  "i",
);
const DATE = /\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\b.*\d|\d[-/.]\d+[-/.]\d|\d:\d\d/i;
const LONGEST_WORDS = 1000;

export const isLandmark = (text: string): boolean => text.length < 60 && LANDMARK.test(text);

/** The name of a part of a room. Alone on its line it is a title, and beside others a landmark. */
export const isBlock = (text: string): boolean => BLOCK.test(text);

export const isLegendHeading = (text: string): boolean => LEGEND.test(text);

export const isDate = (text: string): boolean => text.length < LONGEST_WORDS && DATE.test(text);

export const isTotal = (text: string): boolean => TOTAL.test(text);

/** Whether the words say what this mark stands for, as a legend does. */
export const explains = (mark: string, words: string): boolean =>
  MEANINGS[mark.toUpperCase()]?.test(words.replace(/^[-=:–\s]*(?:is )?(?:an? )?/i, "")) ?? false;

/** A whole line of a legend or a total in one cell, as `O = seat` or `Seats: 16`. */
export function isAside(text: string): boolean {
  const [, mark, words] = /^([OPX#])((?: ?[-=:–]| ).*)/i.exec(text) ?? [];
  if (mark) return explains(mark, words) || /^ = \p{L}{3}/u.test(words);
  return isLegendHeading(text) || isTotal(text.replace(/ ?\d+$/, "")) || /^\d+ ?(?:seats|places|석|명|人)$/i.test(text);
}

/** Whether the words ask for a value beside them, as `Room` and `Checked by:` do. */
export const isCaption = (text: string): boolean => text.endsWith(":") || IN_TITLE.test(text);

/** Words that are neither a person's name nor a damaged seat. */
export function isSurelyTitle(text: string): boolean {
  if (text.length > LONGEST_WORDS) return false;
  if (IN_TITLE.test(text) || DATE.test(text)) return true;
  const mayBeSeat = /^\p{L}{0,2}\d+\p{L}? \D*$|^[OPX] |\b[OPX]$/iu.test(text);
  return !mayBeSeat && /\p{L}{2}/u.test(text) && /:|\d.* | .*\d|(?: \S+){3}/.test(text);
}
