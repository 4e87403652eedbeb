// Filters the list of claims. The filter is kept in the address's fragment, which is never sent to the host.
const form = document.querySelector<HTMLFormElement>('.claim-filter');
const fields = [...(form?.querySelectorAll<HTMLInputElement | HTMLSelectElement>('[name]') ?? [])];
const chosen = () =>
  fields.filter(({ value }) => value).map(({ name, value }) => [name, value] as [string, string]);

function apply(): void {
  const { words = '', topic = '', tag = '' } = Object.fromEntries(chosen());
  const wanted = words.toLowerCase().split(' ');
  let shown = 0;
  for (const section of document.querySelectorAll<HTMLElement>('[data-topic]')) {
    const before = shown;
    for (const item of section.querySelectorAll('li')) {
      const text = `${item.dataset.id} ${item.textContent}`.toLowerCase();
      const fits = (!topic || section.dataset.topic === topic) && item.dataset.tags?.includes(tag);
      item.hidden = !fits || !wanted.every((word) => text.includes(word));
      if (!item.hidden) shown++;
    }
    section.hidden = shown === before;
  }
  const count = shown === 1 ? '1 claim' : `${shown} claims`;
  form
    ?.querySelector('output')
    ?.replaceChildren(shown > 0 ? count : 'No claim has all of those. Try the search.');
}

function followAddress(): void {
  const inAddress = new URLSearchParams(location.hash.slice(1));
  for (const field of fields) {
    field.value = inAddress.get(field.name) ?? '';
    // A select shows nothing for a value that it does not have.
    field.value ||= '';
  }
  apply();
}

form?.addEventListener('submit', (event) => event.preventDefault());
form?.addEventListener('input', () => {
  const fragment = String(new URLSearchParams(chosen()));
  history.replaceState(history.state, '', fragment ? `#${fragment}` : location.pathname);
  apply();
});
for (const type of ['hashchange', 'pageshow']) addEventListener(type, followAddress);
followAddress();
