/** The corners of a star with a radius of 1, whose first point is up where y goes down. */
export const STAR_POINTS = Array.from({ length: 10 }, (_, corner) => {
  const [radius, angle] = [corner % 2 === 0 ? 1 : 0.48, (corner * Math.PI) / 5];
  return [radius * Math.sin(angle), -radius * Math.cos(angle)] as const;
});
