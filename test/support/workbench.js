// The page's state and its worker's code, joined with no browser between them.
import { download } from "../../web/state/actions.js";
import { held, openFiles } from "../../web/state/open-files.js";
import { rowsOf } from "../../web/state/roles.js";
import { joinText } from "../../web/state/slots.js";
import { stateOf, withOption } from "../../web/state/state.js";
import { Workbench } from "../../web/state/workbench.js";
import { callsOn } from "../../web/worker/calls.js";
import { Stopped } from "../../web/worker/messages.js";
import { Searches } from "../../web/worker/searches.js";

/** Makes its calls in turn, as the page's worker does. */
function caller() {
  const calls = callsOn(new Searches());
  let [last, round] = [Promise.resolve(), 0];
  return {
    call(name, input) {
      const own = round;
      const result = last.then(async () => {
        const output = await calls[name](input());
        if (own !== round) throw new Stopped();
        return output;
      });
      last = result.catch(() => {});
      return result;
    },
    cancel: () => round++,
  };
}

/** A workbench that has answered `job`, on files that are given by name. */
export async function workbench(job, contents) {
  const files = new Map(Object.entries(contents).map(([name, bytes]) => [name, held({ blob: new Blob([bytes]) })]));
  const bench = new Workbench(stateOf(job, files), caller(), () => {});
  const then = async (work) => {
    await work;
    await bench.settled();
  };
  await then(bench.ask());
  return Object.assign(bench, {
    type: (key, text) => bench.edit(withOption(bench.state, key, text ? [text] : []), key, "typing"),
    change: (state) => then(bench.edit(state)),
    step: (action) => then(bench.act(action)),
    set: (key, ...texts) => then(bench.edit(withOption(bench.state, key, texts))),
    mode: (mode) => then(bench.edit({ ...bench.state, mode })),
    open: (given) =>
      then(
        openFiles(
          bench,
          Object.entries(given).map(([name, bytes]) => new File([bytes], name)),
        ),
      ),
    async file(format) {
      let saved;
      await download(bench, format, (blob, name) => {
        saved = { blob, name };
      });
      return { name: saved.name, text: await saved.blob.text() };
    },
  });
}

/** What each row of the list of layers is taken for. */
export const rolesOf = ({ state }) =>
  Object.fromEntries(rowsOf(state).map((row) => [joinText(row.slot, row), row.slot]));
