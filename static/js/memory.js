// What this browser remembers between pages. Where storage is blocked or full, it lasts until a reload.

const unsaved = new Map();

export function recall(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(`megabattle-${name}`));
  } catch {
    return null;
  }
}

// Says whether it will outlast the page.
export function remember(name, value) {
  try {
    localStorage.setItem(`megabattle-${name}`, JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, value);
    return false;
  }
}
