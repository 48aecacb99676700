import { css } from 'lit';
import { space, token, wash } from '../../theme/tokens.js';

export const requestStyles = css`
  .card {
    display: flex;
    flex-direction: column;
    gap: ${space(2.5)};
    margin-block: ${space(2)};
    padding: ${space(3)};
    border: 1px solid ${wash(token.colorWarning, 55)};
    border-radius: ${token.radius};
    color: ${token.colorText};
    overflow-wrap: anywhere;
  }
  .card.asking {
    gap: ${space(3)};
    border-color: ${wash(token.colorAccent, 50)};
  }
  .title,
  .failure {
    display: flex;
    gap: ${space(2)};
  }
  .title {
    font-weight: 600;
    white-space: pre-line;
  }
  .title .icon {
    block-size: 1lh;
    color: ${token.colorWarning};
  }
  .asking .title .icon,
  a {
    color: ${token.colorAccent};
  }
  div.code {
    padding: ${space(2)} ${space(2.5)};
    border-radius: calc(${token.radius} * 0.75);
    background: ${token.colorTint};
    color: ${token.colorText};
    font: ${token.textCode} / 1.55 ${token.fontMono};
    /* A command that is put up for approval shows each character as it is. */
    font-variant-ligatures: none;
    overflow-wrap: anywhere;
    white-space: break-spaces;
  }
  p,
  dl,
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
  dl > div {
    display: flex;
    align-items: baseline;
    gap: ${space(2)};
  }
  dl > div dt {
    flex: none;
  }
  dl > div dd,
  code {
    font: ${token.textSmall} / 1.55 ${token.fontMono};
  }
  dt,
  .hint,
  .topic {
    color: ${token.colorMuted};
    font-weight: 400;
  }
  .answers dd {
    margin-block-end: ${space(1)};
    color: ${token.colorText};
  }
  fieldset {
    min-inline-size: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  /* Floated, it is an ordinary box. Otherwise WebKit counts its height twice until the next layout. */
  legend {
    float: inline-start;
    inline-size: 100%;
    padding: 0;
  }
  legend + * {
    clear: both;
  }
  .stack {
    display: grid;
  }
  .stack > .field {
    margin-block-start: ${space(1)};
  }
  .topic {
    justify-self: start;
    font-size: ${token.textSmall};
  }
  .question {
    font-weight: 500;
  }
  .choice {
    display: flex;
    gap: ${space(2)};
    padding-block: ${space(1)};
  }
  label.choice {
    cursor: pointer;
  }
  label.choice > input {
    margin-block-start: 0.125rem;
  }
  .choice bdi.hint {
    margin-inline-start: ${space(1)};
  }
  .other,
  .failure {
    align-items: center;
  }
  .options {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: ${space(2)};
  }
  .options .button {
    text-align: start;
  }
  .options code {
    margin-inline-start: ${space(0.5)};
    line-height: 1.25;
  }
  .failure {
    color: ${token.colorDanger};
  }
  .failure .button {
    flex: none;
    margin-inline-start: auto;
  }
  @media (pointer: coarse) {
    label.choice {
      padding-block: ${space(3)};
    }
  }
`;
