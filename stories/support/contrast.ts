function luminance(hex) {
  const channels = hex.match(/\w\w/g).map((pair) => parseInt(pair, 16) / 255);
  const [red, green, blue] = channels.map((value) =>
    value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The WCAG contrast ratio of two opaque colours. */
export function contrast(a, b) {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

const inks = ['Text', 'Muted', 'Accent', 'Warning', 'Danger', 'Added', 'Keyword', 'Info'];

/** Each text colour, with the backgrounds that the elements put it on. */
export const textOn = {
  ...Object.fromEntries(inks.map((ink) => [`color${ink}`, ['colorSurface', 'colorTint', 'colorRaised']])),
  colorText: ['colorSurface', 'colorTint', 'colorRaised', 'colorMark', 'colorMatch'],
  colorOnAccent: ['colorAccent'],
};
