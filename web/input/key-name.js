/**
 * A key's name in lower case. A key of another alphabet is named for its place on a US keyboard,
 * so that F flags on a Russian one.
 * @param {{key?: string, code?: string}} event autofill sends key events with neither
 */
export function keyName({ key = "", code = "" }) {
  if (key === "؟") return "?";
  const place = /[^ -~]/.test(key) && /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  return (place || key).toLowerCase();
}

/** Whether a key belongs to the control that has the focus. @param {KeyboardEvent} event */
export const isTyping = ({ target }) =>
  target instanceof Element && target.matches("input, textarea, select, [role=slider]");
