/**
 * Says what has just gone wrong, to a screen reader too. With no text it shows nothing.
 * @param {{text?: string | false | null, id?: string}} props
 */
export const Problem = ({ text, id }) =>
  text ? (
    <p id={id} class="problem" role="alert">
      {text}
    </p>
  ) : null;
