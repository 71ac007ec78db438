// Points are written as in an SVG polyline: parted by spaces, and the numbers of each by commas.

export function readPoints(points: string): number[][] {
  return points.split(' ').map((point) => point.split(',').map(Number));
}
