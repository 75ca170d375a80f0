/** @param {{title: string, children: import("preact").ComponentChildren}} props */
export function Panel({ title, children }) {
  return (
    <section class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
