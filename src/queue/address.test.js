import { expect, test } from "vitest";
import { parseAddress } from "./address.js";

test("takes a URL apart, and shows it without its credentials", () => {
  expect(parseAddress("rediss://me:p%40ss@word@[::1]:6380/2", {})).toEqual({
    shown: "rediss://[::1]:6380/2",
    host: "::1",
    port: 6380,
    db: 2,
    username: "me",
    password: "p@ss@word",
    secure: true,
  });
  expect(parseAddress("redis://host/", {})).toEqual({
    shown: "redis://host",
    host: "host",
    port: 6379,
    db: 0,
    secure: false,
  });
});

test("the URL's password comes before the environment's", () => {
  const env = { LEASTCOST_QUEUE_PASSWORD: "kept" };
  expect(["redis://host", "redis://:given@host"].map((url) => parseAddress(url, env).password)).toEqual([
    "kept",
    "given",
  ]);
});

test.each(["host", "host:6379", "http://host", "redis://", "redis://host/zero", "redis://me:12/34@host"])(
  "refuses %s",
  (url) => {
    expect(() => parseAddress(url, {})).toThrow("--queue needs a URL");
  },
);
