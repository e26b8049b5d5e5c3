/** Runs in the page: where a point such as `h8` of a Gomoku board is on the screen. */
export function screenPoint(svg, name) {
  const size = svg.querySelectorAll(".labels text").length / 2;
  const point = new DOMPoint(name.charCodeAt(0) - 97, size - Number(name.slice(1)));
  const { x, y } = point.matrixTransform(svg.getScreenCTM());
  return { x, y };
}
