// The compiler's check of a puzzle's name. What is not known until run time passes.

import type { PuzzleId, PuzzleNamed } from "./index.ts";
import type { Definition } from "./puzzle.ts";

/** The name itself or, if it is misspelt, a type that says what is wrong. */
export type Spelled<Name> = Name extends string ? ([FaultIn<Name>] extends [never] ? Name : FaultIn<Name>) : Name;

type Trimmed<Text> = Text extends ` ${infer Rest}` | `${infer Rest} ` ? Trimmed<Rest> : Text;

type Word<Text> = Lowercase<Trimmed<Text> & string>;

/** A record whose keys are a pattern, such as `a${string}`, needs none of them. */
type IsLiteral<Text extends string> = Record<never, never> extends Record<Text, true> ? false : true;

type FaultIn<Name extends string> = Name extends `${infer Id},${infer Rules}`
  ? FaultInId<Id> | (Word<Id> extends PuzzleId ? FaultInRules<Rules, SettingsOf<Word<Id>>> : never)
  : FaultInId<Name>;

type FaultInId<Id extends string> =
  IsLiteral<Id> extends true ? (Word<Id> extends PuzzleId | `${number}` ? never : `${Id} is no puzzle`) : never;

/** A puzzle with no rules of its own has settings of any name. */
type SettingsOf<Id> =
  PuzzleNamed<Id> extends Pick<Definition<string, never, never, never, infer Settings>, "rules">
    ? string extends keyof Settings
      ? Record<never, never>
      : Settings
    : never;

type FaultInRules<Rules extends string, Settings> = Rules extends `${infer First},${infer Rest}`
  ? FaultInRule<First, Settings> | FaultInRules<Rest, Settings>
  : FaultInRule<Rules, Settings>;

type FaultInRule<Rule extends string, Settings> =
  IsLiteral<Rule extends `${infer Name}=${string}` ? Name : Rule> extends false
    ? never
    : Rule extends `${infer Name}=${infer Value}`
      ? Word<Name> extends keyof Settings
        ? FaultInValue<Value, Settings[Word<Name>]>
        : `${Name} is no rule of this puzzle`
      : `${Rule} is no rule with a value`;

type FaultInValue<Value extends string, Setting> =
  IsLiteral<Value> extends true ? (Word<Value> extends Texts<Setting> ? never : `${Value} is not possible`) : never;

type Texts<Setting> = `${Setting & (string | number)}` | ("yes" extends Setting ? "true" | "false" : never);
