// A job with variants is several plain jobs, which share their outputs.
import { LeastcostError, withoutSecrets } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { type JobInput, OPTIONS } from "./job.js";
import { nearestWord } from "./nearest.js";
import { flagOf, forField } from "./option.js";
import { type Changes, inOrder, keyed, named, VARIANTS } from "./options/variants.js";
import { WORK } from "./options/work.js";

const MAX_VARIANTS = 100;

type Named = [name: string, Changes];

const SHARED = ["json", "float64", "title", ...Object.keys({ ...WORK, ...VARIANTS })];

function checkKey(key: string): void {
  const isKnown = Object.hasOwn(OPTIONS, key);
  if (isKnown && !OPTIONS[key].kind.output && !SHARED.includes(key)) return;
  throw new LeastcostError(
    isKnown || key === "command"
      ? `All variants share one ${isKnown ? flagOf(key) : key}, so it cannot vary.`
      : `A variant cannot have "${excerpt(key)}"; the nearest key is "${nearestWord(key, Object.keys(OPTIONS))}".`,
  );
}

/** The values of each key. An empty one leaves the key out. */
function axesOf(vary: ReturnType<typeof keyed.parse>[]): Named[][] {
  const axes = new Map<string, Named[]>();
  for (const { key, value } of vary) {
    checkKey(key);
    const word = flagOf(key).slice(2);
    const isSwitch = OPTIONS[key].kind.types.includes("boolean") && /^(true|false|)$/.test(value);
    const given = isSwitch ? value === "true" : value;
    if (!axes.has(key)) axes.set(key, []);
    axes.get(key)?.push([given ? (isSwitch ? word : withoutSecrets(value)) : `no ${word}`, { [key]: given || null }]);
  }
  return [...axes.values()];
}

/** Each variant's name and its whole job. `given` has the two options, parsed. */
export function variantsOf(
  { vary: _, variants: __, ...base }: Changes,
  { vary = [], variants = [] }: { vary?: ReturnType<typeof keyed.parse>[]; variants?: Named[][] },
): { name: string; changes: Changes; input: JobInput }[] {
  const field = vary.length ? "vary" : "variants";
  const axes = [...(variants.length ? [variants.flat()] : []), ...forField("vary", () => axesOf(vary))];
  const count = axes.reduce((product, { length }) => product * length, 1);
  if (count > MAX_VARIANTS) {
    const fault = `${flagOf(field)} makes ${count} variants, and ${MAX_VARIANTS} are the most`;
    throw new LeastcostError(`${fault}: split the job.`, "too-large", field);
  }
  for (const key of variants.flat().flatMap(([, changes]) => Object.keys(changes))) {
    forField("variants", () => checkKey(key));
    if (vary.some((each) => each.key === key))
      throw new LeastcostError(`Both --vary and --variants change ${flagOf(key)}: leave one out.`, "input", "vary");
  }
  const all = axes.reduce((made, axis) =>
    made.flatMap(([first, some]) => axis.map(([name, more]): Named => [`${first}, ${name}`, { ...some, ...more }])),
  );
  const twice = all.find(([name], at) => all.findIndex(([other]) => other === name) < at);
  if (twice)
    throw new LeastcostError(
      `Two variants are named "${excerpt(twice[0])}": keep one, or name them with --variants.`,
      "input",
      field,
    );
  return all.map(([name, changes]) => ({ name, changes, input: { ...base, ...changes } as JobInput }));
}

/** Says which variant a fault is in. */
export function inVariant(name: string, error: LeastcostError): void {
  error.message = `In the variant "${excerpt(name)}": ${error.message}`;
}

/** The same job with every text changed, in its variants too. A variant that cannot be read is left for parsing to refuse. */
export function mapTexts(input: JobInput, change: (text: string, key: string) => string): JobInput {
  const mapped = (key: string, value: unknown): unknown => {
    if (key !== "vary" && key !== "variants") return typeof value === "string" ? change(value, key) : value;
    const parsed = value && orNothing(() => OPTIONS[key].kind.parse(value as never, key));
    if (!parsed) return value;
    if (key === "variants")
      return inOrder((parsed as Named[]).map(([name, changes]) => [name, mapTexts(changes as never, change)]));
    const varied = parsed as ReturnType<typeof keyed.parse>;
    return varied.value ? `${varied.key}=${change(varied.value, varied.key)}` : value;
  };
  const entries = Object.entries(input).map(([key, given]) => [
    key,
    Array.isArray(given) ? given.flatMap((value) => mapped(key, value)) : mapped(key, given),
  ]);
  return Object.fromEntries(entries);
}

/** The same job with every value that starts with a path changed. */
export const mapPaths = (input: JobInput, change: (text: string, key: string) => string): JobInput =>
  mapTexts(input, (text, key) =>
    Object.hasOwn(OPTIONS, key) && OPTIONS[key].kind.hasPath?.(text) ? change(text, key) : text,
  );

/** The variants of a job that is not yet parsed. There are none where they cannot be read. */
export function variantsIn(input: JobInput): ReturnType<typeof variantsOf> {
  const listOf = <T>(given: unknown, kind: { parse(value: never, flag: string): T }) =>
    [given ?? []].flat().map((value) => kind.parse(value as never, ""));
  const expand = () => variantsOf(input, { vary: listOf(input.vary, keyed), variants: listOf(input.variants, named) });
  const hasAny = [input.vary ?? [], input.variants ?? []].flat().length > 0;
  return (hasAny && orNothing(expand)) || [];
}

/** The same job, with its variants written out under their names. */
export function withNamedVariants(input: JobInput, change = (changes: Changes) => changes): JobInput {
  const variants = inOrder(variantsIn(input).map(({ name, changes }) => [name, change(changes)]));
  return { ...input, vary: undefined, variants } as JobInput;
}

/** The plain jobs that a job stands for. */
export function plainJobsOf(input: JobInput): JobInput[] {
  const variants = variantsIn(input);
  return variants.length ? variants.map((variant) => variant.input) : [input];
}

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof LeastcostError)) throw error;
  }
}
