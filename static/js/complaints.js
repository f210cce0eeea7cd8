// Says which field the server refused, in the form's own words, and marks it.
// A control stands for the field of its name. One with no name says which in data-field, and so may a group.

/** @typedef {{ field: string, problem: string }} Fault */
/** @typedef {{ error: string, field?: string, faults?: Fault[] }} Refusal */

const GROUP = "fieldset, [role=group]";

/**
 * For a field that has no control: "effects.0.hit_on" is "Effects 1, hit on".
 * @param {string} field
 */
export function spoken(field) {
  const steps = field.split(".").map((step) => (/^\d+$/.test(step) ? ` ${Number(step) + 1}` : `, ${step}`));
  const words = steps.join("").replace(/^,? /, "").replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/**
 * The control for that field, or else for the nearest field around it, or else the first inside it.
 * @param {Element} within
 * @param {string} field
 * @param {(name: string) => string} [fieldOf] The field that a control's name stands for.
 * @returns {Element | undefined}
 */
function controlFor(within, field, fieldOf = (name) => name) {
  const controls = [...within.querySelectorAll("[data-field], [name]:not([type=hidden], button)")].map(
    (control) => ({
      control,
      path: control.getAttribute("data-field") ?? fieldOf(control.getAttribute("name") ?? ""),
    }),
  );
  const around = controls.filter(({ path }) => `${field}.`.startsWith(`${path}.`));
  around.sort((one, other) => other.path.length - one.path.length);
  return (around[0] ?? controls.find(({ path }) => path.startsWith(`${field}.`)))?.control;
}

/**
 * @param {Element | null | undefined} element
 * @returns {string}
 */
function labelOf(element) {
  if (!element) return "";
  if (element.matches(".chip > *")) return labelOf(element.closest(GROUP));
  const label = element.matches(GROUP) ? element.querySelector(":scope > legend") : element.closest("label");
  const words = label?.querySelector(":scope > span") ?? label;
  return (element.getAttribute("aria-label") ?? words?.textContent ?? "").replace(/\s+/g, " ").trim();
}

/**
 * Its label, after its group's if the label alone could mean another.
 * @param {Element} control
 * @param {Element} within
 */
function nameOf(control, within) {
  const label = labelOf(control);
  const group = labelOf(control.parentElement?.closest(GROUP));
  const alike = [...within.querySelectorAll("input, select, textarea")].filter(
    (other) => labelOf(other) === label,
  );
  return label && group && group !== label && alike.length > 1 ? `${group}, ${label}` : label;
}

/**
 * @param {Refusal} refusal
 * @param {Element | null} within
 * @param {(name: string) => string} [fieldOf]
 * @returns {{ sentence: string, controls: Element[] }}
 */
export function explain({ error, field, faults }, within, fieldOf) {
  const fields = faults?.map((fault) => fault.field) ?? (field ? [field] : []);
  const controls = fields.map((each) => (within ? controlFor(within, each, fieldOf) : undefined));
  const sentences = faults?.map((fault, index) => {
    const control = controls[index];
    const name = (control && within && nameOf(control, within)) || spoken(fault.field);
    return `${name ? `“${name}”` : "This"} ${fault.problem}.`;
  });
  return { sentence: sentences?.join(" ") ?? error, controls: controls.filter((each) => each !== undefined) };
}

/**
 * Marks them until their form is sent or reset, or they are changed.
 * @param {Element[]} controls
 */
export function mark(controls) {
  for (const control of controls) {
    control.setAttribute("aria-invalid", "true");
    for (let fold = control.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
      fold.open = true;
    }
    const clear = () => control.removeAttribute("aria-invalid");
    control.addEventListener("input", clear, { once: true });
    for (const name of ["submit", "reset"])
      control.closest("form")?.addEventListener(name, clear, { once: true });
    control.closest("dialog")?.addEventListener("close", clear, { once: true });
  }
}
