import { LeastcostError } from "../errors.js";
import { excerpt } from "../excerpt.js";
import { numbersIn, propertyOf } from "../formats/features/feature.js";
import { readNumber, sayTwoWays } from "../formats/tables/numbers.js";
import { flagOf } from "../job/option.js";
import { fieldsOf } from "./features.js";
import type { Site } from "./places.js";
import { sayList } from "./words.js";

/** Each site's value of a field, from 0 up. A number that names no field is the value of all. `key` is the option's. */
export function numbersOf(sites: Site[], field: string, key: string): number[] {
  const fault = (why: string) => new LeastcostError(`${flagOf(key)} ${excerpt(field)}: ${why}.`, "input", key);
  const features = sites.map(({ fields: properties = {}, decimal }) => ({ properties, decimal }));
  const texts = features.map((feature) => propertyOf(feature, field));
  if (texts.every((text) => text === undefined)) {
    const value = readNumber(field, "usual");
    if (value === undefined) throw fault(`it ${sayTwoWays(field)}`);
    if (value >= 0 && value < Infinity) return sites.map(() => value);
    const others = sayList(fieldsOf(features), 30);
    throw fault(`no place has that field, so give ${others ? `one of ${others}, or ` : ""}a number from 0 up for all`);
  }

  const numberOf = numbersIn(features, field);
  return texts.map((text, i) => {
    const place = `the place "${excerpt(sites[i].name)}"`;
    if (text === undefined) throw fault(`${place} has no value, so give it one, or 0`);
    const value = numberOf(features[i]);
    if (value === undefined) throw fault(`${place} has "${text}", which ${sayTwoWays(text)}`);
    if (value >= 0 && value < Infinity) return value;
    throw fault(`${place} has "${excerpt(text)}", so write a number from 0 up`);
  });
}
