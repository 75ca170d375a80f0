import "./figures.css";

/** @param {{figures: (false | [name: string, value: string | number])[]}} props Large, side by side. */
export function Figures({ figures }) {
  return (
    <dl class="figures">
      {figures.map(
        (figure) =>
          figure && (
            <div key={figure[0]}>
              <dt>{figure[0]}</dt>
              <dd>{figure[1]}</dd>
            </div>
          ),
      )}
    </dl>
  );
}
