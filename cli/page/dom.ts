export const element = <T extends HTMLElement = HTMLElement>(id: string): T => document.getElementById(id) as T;

/** Users' text reaches the page only through here and through the drawing code, which escapes it. */
export function show(id: string, text: string | undefined): void {
  const target = element(id);
  if (target.textContent !== (text ?? "")) target.textContent = text ?? "";
  target.hidden = text === undefined;
}

/** Fills a group of radio buttons. It is rebuilt only when its choices change, so that focus stays. */
export function offer(id: string, choices: [value: string, label: string][], chosen: string): void {
  const group = element(id);
  if (group.dataset.choices !== String(choices)) {
    group.dataset.choices = String(choices);
    group.replaceChildren(
      ...choices.map(([value, text]) => {
        const label = document.createElement("label");
        const input = Object.assign(document.createElement("input"), { type: "radio", name: id, value });
        label.append(input, Object.assign(document.createElement("span"), { textContent: text }));
        return label;
      }),
    );
  }
  for (const input of group.querySelectorAll("input")) input.checked = input.value === chosen;
}

export function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n", line);
  const end = lines.join("\n").length;
  area.focus();
  area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
}

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
