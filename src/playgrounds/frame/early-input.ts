type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

function isToggle(control: Control): control is HTMLInputElement {
  return control.type === 'checkbox' || control.type === 'radio';
}

function isChanged(control: Control): boolean {
  if (control instanceof HTMLSelectElement) {
    return (
      control.selectedIndex !==
      Math.max(
        0,
        [...control.options].findIndex((option) => option.defaultSelected),
      )
    );
  }
  if (isToggle(control))
    return control.checked !== control.defaultChecked && (control.checked || control.type === 'checkbox');
  return control.type !== 'file' && control.value !== control.defaultValue;
}

/**
 * Notes what the reader did before the page's script ran, which hydration would overwrite.
 * `replay` then enters it again, one control at a time, as if it had just been typed.
 */
export function noteEarlyInput(root: HTMLElement): { isTouched: boolean; replay: () => Promise<void> } {
  const controls = [...root.querySelectorAll<Control>('input, textarea, select')];
  const entries = controls.filter(isChanged).map((control) => ({
    control,
    state: isToggle(control) ? { checked: control.checked } : { value: control.value },
  }));
  const focused = controls.find((control) => control === document.activeElement) as
    HTMLInputElement | undefined;
  const [start, end] = [focused?.selectionStart, focused?.selectionEnd];

  async function replay() {
    for (const { control, state } of entries) {
      Object.assign(control, state);
      for (const type of ['input', 'change']) control.dispatchEvent(new Event(type));
      // Preact renders in a microtask, and the next control's handler must see the result.
      await Promise.resolve();
    }
    if (typeof start === 'number') focused?.setSelectionRange(start, end ?? start);
    focused?.dispatchEvent(new Event('focus'));
  }

  return { isTouched: entries.length > 0, replay };
}
