import { type BoardGenerator, buildBoard } from "../generator.ts";
import { LONGEST_SIDE, type Settings } from "./room.ts";

const share = (meaning: string) => ({ least: 0, most: 100, meaning: `${meaning}, in a hundred; varied unless given` });

/** Rooms with aisles at even gaps, some partitions, and some people who sat down anywhere. */
export const generator: BoardGenerator<Settings> = {
  sides: [1, LONGEST_SIDE],
  usualSize: [10, 14],
  outcomes: [],
  amounts: { partitions: share("the cells that are partitions"), people: share("the seats that are taken") },

  objection: () => undefined,

  make(rows, cols, { amounts }, random) {
    const { partitions = random.pick([0, 3, 10]), people = random.pick([0, 5, 20]) } = amounts;
    const seatsAcross = random.between(3, 9);
    const seatsDown = random.between(4, 12);
    const isAisle = (at: number, length: number, seats: number): boolean =>
      at % (seats + 1) === seats && at < length - 1;
    const room = buildBoard(rows, cols, true, (r, c) => {
      if (isAisle(r, rows, seatsDown) || isAisle(c, cols, seatsAcross)) return ".";
      if (random.chance(partitions)) return "X";
      return random.chance(people) ? "P" : "O";
    });
    const hasSeat = /[OP]/.test(room.join());
    return hasSeat ? room : room.with(0, `O${room[0].slice(1)}`);
  },
};
