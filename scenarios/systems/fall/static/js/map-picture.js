// The drawn map as a PNG, since mail clients show no SVG.

import { exchange, NO_ANSWER } from "./requests.js";

const WIDTH = 1680;

async function dataUri(address) {
  const blob = await (await exchange(address))?.blob();
  if (!blob) throw new Error(NO_ANSWER);
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.readAsDataURL(blob);
  });
}

// A picture can load nothing, so it carries the page's rules, the font, and the theme's colours as they are now.
async function styles(figure) {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const plain = rules.filter((rule) => rule instanceof CSSStyleRule).map((rule) => rule.cssText).join("");
  const computed = getComputedStyle(figure);
  const colours = [...new Set(plain.match(/--[a-z-]+/g))].map((name) => `${name}:${computed.getPropertyValue(name)}`);
  const face = rules.find((rule) => rule instanceof CSSFontFaceRule);
  const [, file] = face.cssText.match(/url\("(.+?)"\)/);
  const font = await dataUri(new URL(file, face.parentStyleSheet.href));
  return `${face.cssText.replace(file, font)}${plain}svg:root{${colours.join(";")}}`;
}

export async function mapPicture(figure) {
  const drawing = figure.querySelector("svg").cloneNode(true);
  const { width, height } = drawing.viewBox.baseVal;
  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height: (WIDTH * height) / width });
  drawing.setAttribute("width", canvas.width);
  drawing.setAttribute("height", canvas.height);
  drawing.classList.toggle("pictured", figure.classList.contains("pictured"));
  drawing.append(...document.querySelector(".sprite").cloneNode(true).children);
  // Added as text: the page's policy forbids it a style element.
  const style = `<style><![CDATA[${await styles(figure)}]]></style>`;
  const source = new XMLSerializer().serializeToString(drawing).replace(/<\/svg>$/, () => `${style}</svg>`);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(source)}`;
  await image.decode();
  const pen = canvas.getContext("2d");
  pen.fillStyle = getComputedStyle(figure).backgroundColor;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0);
  return canvas.toDataURL("image/png");
}
