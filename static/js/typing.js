// A push may change what a field starts from, but never what somebody has typed over that.

htmx.registerExtension("typing", {
  htmx_before_morph_node(field, { newNode: pushed }) {
    if (!field.matches("input, textarea") || field.defaultValue === pushed.defaultValue) return;
    const untouched = field.value === field.defaultValue;
    // The morph then finds no difference, and leaves the text and the caret alone.
    field.defaultValue = pushed.defaultValue;
    if (untouched && field.type !== "file") field.value = pushed.defaultValue;
  },
});
