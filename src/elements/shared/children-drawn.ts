import { ReactiveElement } from 'lit';

/** Resolves once the elements inside have drawn what they were just given, at every depth. */
export async function childrenDrawn(parent: ReactiveElement): Promise<void> {
  const pending = [...(parent.shadowRoot?.querySelectorAll('*') ?? [])].filter(
    (child): child is ReactiveElement => child instanceof ReactiveElement && child.isUpdatePending,
  );
  await Promise.all(
    pending.map(async (child) => {
      await child.updateComplete;
      await childrenDrawn(child);
    }),
  );
}
