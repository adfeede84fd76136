// A field for each row of the game's table of settings.

import type { Glance, Setting } from "../core/protocol";
import { byId, capitalised, make } from "../dom";
import type { Editor } from "../editor";

interface Field {
  control: HTMLElement;
  show: (value: string, glance: Glance) => void;
}

/** Takes a value as a file writes it, or nothing for none. */
type Change = (value: string) => void;

export function showSettings({ tables, work }: Editor): void {
  for (const setting of tables.settings) {
    const { key } = setting;
    const about = make("p", { className: "about", id: `about ${key}`.replaceAll(" ", "-") });
    const explain = (words: string, isWrong: boolean): void => {
      about.textContent = capitalised(words);
      control.ariaInvalid = String(isWrong);
    };
    const { control, show } = fieldFor(setting, (value) => {
      try {
        work.edit({ set: { key, value } });
        refresh();
      } catch (error) {
        explain((error as Error).message, true);
      }
    });
    const refresh = (): void => {
      const value = work.glance.values[key];
      show(value, work.glance);
      explain(explanation(setting, value), false);
    };
    control.id = fieldId(key);
    control.setAttribute("aria-describedby", about.id);
    const label = make("label", { htmlFor: control.id }, capitalised(key));
    const row = byId("settings-page").appendChild(make("div", { className: "setting" }, label, control, about));

    let shown: string | undefined;
    let placeholders: string[] = [];
    work.now.watch(({ id, glance }) => {
      row.toggleAttribute("hidden", !isWanted(key, glance, tables.rows));
      // A stroke can change the clock, and must not wipe out a wrong value before its explanation is read.
      if (control.ariaInvalid !== "true") placeholders = [glance.clock, glance.title];
      if (shown !== (shown = [id, glance.values[key], ...placeholders].join())) refresh();
    });
  }
  byId("settings-page").onkeydown = (event): void => {
    if (event.key === "Escape") byId("board").focus({ preventScroll: true });
  };
}

export function goToSetting({ tab }: Editor, key: string): void {
  const field = byId(fieldId(key));
  tab.value = "settings";
  field.focus({ preventScroll: true });
  field.parentElement?.scrollIntoView({ block: "nearest" });
}

function fieldId(key: string): string {
  return `setting ${key}`.replaceAll(" ", "-");
}

/** A setting such as `sign 3` is offered once the maze has that mark. */
function isWanted(key: string, { values, drawing }: Glance, rows: { name: string }[]): boolean {
  if (!/ \d$/.test(key) || values[key]) return true;
  const [row, variant] = [rows.findIndex(({ name }) => name === key.slice(0, -2)), Number(key.at(-1))];
  return drawing?.marks.some(({ mark }) => mark.row === row && mark.variant === variant) ?? false;
}

function explanation({ about, values, default: usual }: Setting, value: string): string {
  const chosen = "oneOf" in values ? values.oneOf.find(([word]) => word === (value || usual)) : undefined;
  return chosen?.[1] ? `${about} ${capitalised(chosen[0])}: ${chosen[1]}.` : about;
}

function fieldFor({ key, values, default: usual }: Setting, change: Change): Field {
  if ("oneOf" in values) {
    const control = make("select", {}, ...values.oneOf.map(([value, title]) => make("option", { value, title }, value)));
    control.onchange = (): void => {
      change(control.value === usual ? "" : control.value);
    };
    return { control, show: (value) => (control.value = value || usual) };
  }
  if ("someOf" in values) return boxesFor(values.someOf, usual, change);
  const control = make("input", { autocomplete: "off", spellcheck: "text" in values });
  if ("text" in values) control.maxLength = values.text.most;
  if ("number" in values) Object.assign(control, { type: "number", min: values.number.least, max: values.number.most });
  control.onchange = (): void => {
    change(control.value);
  };
  const show = (value: string, { clock, title }: Glance): void => {
    control.value = value;
    control.placeholder = { time: clock, name: title }[key] ?? usual;
  };
  return { control, show };
}

function boxesFor(words: [string, string][], usual: string, change: Change): Field {
  const boxes = words.map(([value]) => make("input", { type: "checkbox", value }));
  const labels = boxes.map((box, index) => make("label", { title: words[index][1] }, box, box.value));
  const control = make("div", { className: "boxes", role: "group" }, ...labels);
  control.onchange = (): void => {
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    change(ticked.join(", ") === usual ? "" : ticked.join(", "));
  };
  const show = (value: string): void => {
    for (const box of boxes) box.checked = (value || usual).split(", ").includes(box.value);
  };
  return { control, show };
}
