import "./invitation.css";

/**
 * A QR code to scan, beside the same thing in characters to type.
 * @param {object} props
 * @param {string} props.qr The picture's address. While it is empty, its place is kept.
 * @param {string} props.alt
 * @param {string} props.label
 * @param {string} props.code
 * @param {string} props.hint Where to type it.
 */
export function Codes({ qr, alt, label, code, hint }) {
  return (
    <div class="invite-codes">
      {qr ? <img class="invite-qr" src={qr} alt={alt} /> : <i class="invite-qr" />}
      <p>
        <span class="field-label">{label}</span>
        <strong class="invite-code" translate={false}>
          <bdi dir="ltr">{code}</bdi>
        </strong>
        <span class="field-hint">{hint}</span>
      </p>
    </div>
  );
}
