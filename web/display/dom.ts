/** Children that are strings become text, never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

export const byId = <Found extends HTMLElement = HTMLElement>(id: string) => document.getElementById(id) as Found;

/** Keeps a target's size at hand. Asking for it after a change would have the page laid out an extra time. */
export function watchSize(target: HTMLElement, onChange: () => void): { width: number; height: number } {
  const size = { width: 0, height: 0 };
  new ResizeObserver(() => {
    Object.assign(size, { width: target.clientWidth, height: target.clientHeight });
    onChange();
  }).observe(target);
  return size;
}

/** Writing what is there already would lose a selection, and have the page laid out again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

export function setValue(target: { value: string }, value: string): void {
  if (target.value !== value) target.value = value;
}
