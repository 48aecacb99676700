/** Defines a tag once. A second definition, or a server without a DOM, is harmless. */
export function register(tag: `tf-${string}`, element: CustomElementConstructor): void {
  if (typeof customElements !== 'undefined' && !customElements.get(tag)) customElements.define(tag, element);
}
