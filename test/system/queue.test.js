// The queue against a real Redis server, with real worker processes that are really killed.
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream";
import { createSecureContext, createServer } from "node:tls";
import { Redis } from "ioredis";
import { expect, onTestFinished, test } from "vitest";
import { Random } from "../support/random.js";
import { freePort, listen, start, startRedis, until } from "../support/redis.js";
import { asciiGrid, MAIN, scratch } from "../support/scratch.js";

const SITES = 160;
const random = new Random(7);
const points = (count) =>
  ["lon,lat", ...random.rows(count, 2, (_, axis) => [-84.4, 36.46][axis] + 0.26 * random.next())].join("\n");
const FILES = { "many.csv": points(SITES), "few.csv": points(12) };
/** Long enough to be caught half done. */
const LONG = "matrix --elevation examples/jacksboro.tif --moves 32 --from many.csv";
let longAnswer;

async function setUp({ settings = [], password, files } = {}) {
  const here = scratch({ ...FILES, ...files });
  const port = await freePort();
  const url = `redis://${password ? `:${encodeURIComponent(password)}@` : ""}127.0.0.1:${port}`;
  const running = [];
  const launch = (line, cwd = here.folder, env = {}) => {
    running.push(start([process.execPath, MAIN, ...line.split(" ")], { cwd, env: { ...process.env, ...env } }));
    return running.at(-1);
  };
  const serve = () => startRedis(port, here.folder, password ? ["--requirepass", password] : settings);
  let server = await serve();
  const redis = new Redis({ host: "127.0.0.1", port, password, retryStrategy: () => 50, maxRetriesPerRequest: null });
  redis.on("error", () => {});
  onTestFinished(async () => {
    redis.disconnect();
    await Promise.all([server, ...running].map((each) => each.kill()));
  });
  // Workers see none of the submitter's files.
  const elsewhere = join(here.folder, "elsewhere");
  mkdirSync(elsewhere);
  const done = async () => {
    const [key] = await redis.keys("leastcost:run:*:done");
    return key ? redis.scard(key) : 0;
  };
  return {
    ...here,
    ...{ port, redis, launch, done, elsewhere },
    worker: (threads = 1) => launch(`worker --queue ${url} --threads ${threads}`, elsewhere).says("Serving"),
    submit: (line) => launch(`${line} --queue ${url}`),
    underWay: () => until(async () => (await done()) >= 40, "some results"),
    stopRedis: () => server.kill(),
    startRedis: async () => {
      server = await serve();
    },
    async expectLongAnswer(submitter) {
      const { status, stdout, stderr } = await submitter.ended;
      expect(status, stderr).toBe(0);
      longAnswer ??= here.succeed(`${LONG} --threads 1`);
      expect(stdout.split("\n")).toHaveLength(SITES ** 2 + 2);
      expect(stdout === longAnswer, "equal to the local answer").toBe(true);
    },
  };
}

async function searchesOf(worker) {
  const { status, stdout } = await worker.kill("SIGTERM");
  expect(status).toBe(0);
  return Number(/Searches done: (\d+)/.exec(stdout)[1]);
}

test("workers with no files give the local answer, routes too, and nothing is left behind", async () => {
  const here = await setUp({ files: { "wind.csv": "angle,factor\n0,1\n180,2\n" } });
  await Promise.all([here.worker(2), here.worker(1)]);
  const LAND = "--cost examples/landcover.tif --classes examples/speeds.csv --burn examples/roads.geojson=@kind";
  for (const study of [
    `--elevation examples/jacksboro.tif ${LAND} --from many.csv --to examples/clinics.csv --closest 2 --snap 1km`,
    "--elevation examples/jacksboro.tif --model examples/mule.csv --from few.csv --within 4h --moves 16",
    "--elevation examples/jacksboro.tif --max-side-slope 60% --flow-east examples/people.tif --flow-north examples/jacksboro.tif --flow-factor wind.csv --from few.csv --moves 8",
  ]) {
    here.succeed(`matrix ${study} --threads 1 -o local.csv -o local.geojson`);
    const { status, stderr } = await here.submit(`matrix ${study} -o queued.csv -o queued.geojson`).ended;
    expect(status, stderr).toBe(0);
    expect(JSON.parse(here.read("local.geojson")).features.length).toBeGreaterThan(10);
    for (const kind of ["csv", "geojson"])
      expect(here.read(`queued.${kind}`) === here.read(`local.${kind}`)).toBe(true);
  }
  const isLeft = (key) => !/^leastcost:[^:]+:(meta|id|events|marker|worker|stalled-check)$/.test(key);
  await until(async () => !(await here.redis.keys("*")).some(isLeft), "the clean-up");
  expect(readdirSync(here.elsewhere)).toEqual([]);
});

test.each([
  "network --from few.csv --links neighbours --within 20min",
  "matrix --from few.csv --weight 0.1",
  "surface --to many.csv --rank 3 --vary model=tobler --vary model=rees",
  "route --from cell:20,30 --to cell:200,250 --runs 8 --noise elevation=5m --noise-range 300m",
  "locate --population examples/people.tif --candidates many.csv --count 3 --within 30min",
])("workers give the local raster and report of %s", async (line) => {
  const here = await setUp();
  await here.worker(2);
  const job = `${line} --elevation examples/jacksboro.tif --json`;
  const local = here.succeed(`${job} --threads 1 -o local.tif`);
  const { status, stdout, stderr } = await here.submit(`${job} -o queued.tif`).ended;
  expect(status, stderr).toBe(0);
  expect([stdout === local, here.read("queued.tif", "hex") === here.read("local.tif", "hex")]).toEqual([true, true]);
});

test("a killed worker is missed within seconds, and another does only what is left", async () => {
  const here = await setUp();
  const first = await here.worker();
  const submitter = here.submit(LONG);
  await here.underWay();
  await first.kill();
  await submitter.says("No worker is left");
  const done = await here.done();
  const second = await here.worker();
  await here.expectLongAnswer(submitter);
  expect(await searchesOf(second)).toBe(SITES - done);
});

test("a worker that hangs loses its searches to another, and what it hands in late does not last", async () => {
  const here = await setUp();
  const first = await here.worker();
  const submitter = here.submit(LONG);
  await here.underWay();
  first.kill("SIGSTOP");
  await here.worker();
  await here.expectLongAnswer(submitter);
  first.kill("SIGCONT");
  await searchesOf(first);
  const lives = await Promise.all((await here.redis.keys("leastcost:run:*")).map((key) => here.redis.ttl(key)));
  expect(lives.filter((seconds) => seconds === -1 || seconds > 30)).toEqual([]);
});

test("a killed submitter's work is kept for its rerun, names no file, and would expire", async () => {
  const here = await setUp();
  const worker = await here.worker();
  const first = here.submit(`${LONG} -o out.csv`);
  await here.underWay();
  await first.kill();
  expect(existsSync(join(here.folder, "out.csv"))).toBe(false);
  const keys = await here.redis.keys("leastcost:run:*");
  expect(keys).toHaveLength(4);
  for (const key of keys) expect(await here.redis.ttl(key)).toBeGreaterThan(0);
  const input = await here.redis.hvals(keys.find((key) => key.endsWith(":input")));
  expect(input.join()).not.toMatch(/jacksboro|many\.csv/);
  await here.expectLongAnswer(here.submit(LONG));
  expect(await searchesOf(worker)).toBe(SITES);
});

test("workers drop the jobs of a submitter that stays away", async () => {
  const here = await setUp();
  const worker = await here.worker();
  const submitter = here.submit(LONG);
  await here.underWay();
  await submitter.kill();
  // This is what its expiry does.
  await here.redis.del(await here.redis.keys("leastcost:run:*:lease"));
  await until(async () => !(await here.redis.keys("leastcost:*:wait")).length, "an empty queue");
  expect(await searchesOf(worker)).toBeLessThan(SITES);
});

test.each([
  ["with an append-only file", ["--appendonly", "yes", "--appendfsync", "always"], 0],
  // Results that Redis had taken, but not yet passed on, go with it.
  ["with no persistence", [], 30],
])("a restart of Redis %s loses no row and no finished work", async (_, settings, mayRedo) => {
  const here = await setUp({ settings });
  const worker = await here.worker();
  const submitter = here.submit(LONG);
  await here.underWay();
  await here.stopRedis();
  await submitter.says("is lost");
  await here.startRedis();
  await here.expectLongAnswer(submitter);
  expect(await searchesOf(worker)).toBeLessThanOrEqual(SITES + mayRedo);
});

test("a damaged piece of input is refused, and a rerun sends it anew", async () => {
  const here = await setUp();
  const first = await here.worker();
  const submitter = here.submit(LONG);
  await here.underWay();
  await first.kill("SIGTERM");
  const [key] = await here.redis.keys("leastcost:run:*:input");
  const [hash, bytes] = Object.entries(await here.redis.hgetallBuffer(key)).find(
    ([, { length }]) => length === 2 ** 18,
  );
  bytes[1002] ^= 1;
  await here.redis.hset(key, hash, bytes);
  await here.worker();
  expect(await submitter.ended).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("damaged") });
  await here.expectLongAnswer(here.submit(LONG));
});

test("bad input that a worker meets comes back as the command line's sentence, and the worker lives on", async () => {
  const row = (far) => asciiGrid(Array.from({ length: 600 }, (_, col) => (col === 300 ? far : 1)).join(" "));
  const files = { "negative.asc": row(-7), "classes.asc": row(9), "table.csv": "class,cost\n1,1" };
  const here = await setUp({ files });
  await here.worker();
  for (const [ground, cause] of [
    ["negative.asc", "negative value -7 at cell 0,300"],
    ["classes.asc --classes table.csv", "class 9 at cell:0,300"],
  ]) {
    const line = `matrix --cost ${ground} --from cell:0,0 --from cell:0,599`;
    const { stderr } = here.run(line);
    expect(stderr).toContain(cause);
    expect(await here.submit(line).ended).toEqual({ status: 2, stdout: "", stderr });
    const near = await here.submit(`${line} --within 50`).ended;
    expect(near).toEqual({ status: 0, stdout: "from,to,cost,unit\n1,1,0,cost\n2,2,0,cost\n", stderr: "" });
  }
  expect(await here.redis.keys("leastcost:run:*:input")).toEqual([]);
});

test("no server, a silent one, a wrong password and no worker are each said, without the password", async () => {
  const here = await setUp({ password: "s3cret/@word" });
  const silent = await listen();
  onTestFinished(() => void silent.close());
  const matrix = "matrix --elevation examples/jacksboro.tif --from few.csv";
  const at = (port) => `--queue redis://:s3cret@127.0.0.1:${port}`;
  const closed = await freePort();
  const bare = `${matrix} --queue redis://127.0.0.1:${here.port}`;
  const cases = [
    [here.launch(`${matrix} ${at(closed)}`), "cannot be reached (ECONNREFUSED)"],
    [here.launch(`worker ${at(closed)}`), "cannot be reached (ECONNREFUSED)"],
    [here.launch(`${matrix} ${at(silent.address().port)}`), "cannot be reached (no answer)"],
    [here.launch(`worker ${at(here.port)}`), "refuses the login"],
    [here.launch(`${bare}/99`, undefined, { LEASTCOST_QUEUE_PASSWORD: "s3cret/@word" }), "DB index is out of range"],
    [here.launch(bare), "refuses the login"],
    [here.launch(bare, undefined, { LEASTCOST_QUEUE_PASSWORD: "s3cret/@word" }), "No worker"],
    [here.submit(matrix), "No worker"],
  ];
  const began = Date.now();
  for (const [running, sentence] of cases) {
    const { status, stdout, stderr } = await running.ended;
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(sentence)]);
    expect(stderr).toMatch(/^leastcost: .*\n$/);
    expect(stderr).not.toContain("s3cret");
  }
  expect(Date.now() - began).toBeLessThan(25_000);
  expect(await here.redis.keys("leastcost:run:*")).toEqual([]);
});

test("a Redis that is too small says so", async () => {
  const here = await setUp();
  await here.worker();
  await here.redis.config("SET", "maxmemory", 1);
  const { status, stderr } = await here.submit(LONG).ended;
  expect([status, stderr]).toEqual([1, expect.stringMatching(/refused the work \(OOM.*\n$/)]);
});

test.each([
  ["has no scripts", ["--user", "default", "on", "nopass", "~*", "+@all", "-@scripting"], "allow its user scripts"],
  ["has other keys", ["--user", "default", "on", "nopass", "~app:*", "+@all"], "the keys leastcost:*"],
  ["is a cluster", ["--cluster-enabled", "yes"], "it is a cluster"],
])("a Redis that %s is named as the cause, by a worker and a submitter", async (_, settings, mend) => {
  // A cluster also listens for its peers, by default on a port that may not exist.
  const here = await setUp({ settings: [...settings, "--cluster-port", await freePort()] });
  const worker = here.launch(`worker --queue redis://127.0.0.1:${here.port}`);
  for (const { ended } of [worker, here.submit(LONG)])
    expect(await ended).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(mend) });
});

test("a worker that may not take a job never says that it serves", async () => {
  const here = await setUp({ settings: ["--user", "default", "on", "nopass", "~*", "+@all", "-@list"] });
  const { ended } = here.launch(`worker --queue redis://127.0.0.1:${here.port}`);
  expect(await ended).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining("refuses the queue's commands"),
  });
});

test("a worker whose rights are taken away ends, and the submitter hears of it", async () => {
  const here = await setUp();
  await here.redis.acl("SETUSER", "worker", "on", ">pass", "~*", "+@all");
  const worker = await here
    .launch(`worker --queue redis://worker:pass@127.0.0.1:${here.port} --threads 1`)
    .says("Serving");
  const submitter = here.submit(LONG);
  await until(here.done, "a result");
  await here.redis.acl("SETUSER", "worker", "-@scripting");
  expect(await worker.ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("refuses the queue's commands"),
  });
  await submitter.says("No worker is left");
});

test("rediss:// names its host in the handshake", async () => {
  const here = await setUp();
  const subject = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"];
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "key.pem"];
  expect(here.exec("openssl", ["req", "-x509", ...key, ...subject, "-out", "cert.pem"]).status).toBe(0);
  // Like a hosted server's proxy, this one has a certificate only for those who ask by name.
  const context = createSecureContext({ key: here.read("key.pem"), cert: here.read("cert.pem") });
  const proxy = createServer({ SNICallback: (_, give) => give(null, context) }, (socket) =>
    pipeline(socket, connect(here.port, "127.0.0.1"), socket, () => {}),
  );
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const queue = `--queue rediss://localhost:${proxy.address().port}`;
  const launch = (line) => here.launch(`${line} ${queue}`, here.folder, { NODE_EXTRA_CA_CERTS: "cert.pem" });
  const matrix = "matrix --elevation examples/jacksboro.tif --from few.csv";
  await launch("worker --threads 1").says("Serving");
  expect(await launch(matrix).ended).toMatchObject({ status: 0, stdout: here.succeed(matrix) });
});

test("without the optional packages, only --queue is refused", () => {
  const here = scratch();
  const root = join(dirname(MAIN), "../..");
  for (const name of ["dist", "package.json"]) cpSync(join(root, name), join(here.folder, name), { recursive: true });
  for (const name of Object.keys(JSON.parse(readFileSync(join(root, "package.json"))).dependencies)) {
    mkdirSync(dirname(join(here.folder, "node_modules", name)), { recursive: true });
    symlinkSync(join(root, "node_modules", name), join(here.folder, "node_modules", name));
  }
  const matrix = "dist/cli/main.js matrix --elevation examples/jacksboro.tif --from examples/clinics.csv".split(" ");
  const run = (...more) => here.exec("env", ["-u", "NODE_PATH", process.execPath, ...matrix, ...more]);
  expect(run().status).toBe(0);
  const { status, stderr } = run("--queue", "redis://127.0.0.1:0");
  expect([status, stderr]).toEqual([1, expect.stringContaining("npm install bullmq ioredis")]);
});
