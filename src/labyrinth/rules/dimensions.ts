// The sizes of things, in cells. The view builds to these, so that what looks hit is hit.

/** An upright cylinder that stands on the floor. */
export interface Shape {
  readonly radius: number;
  readonly height: number;
  /** The height of the eye, where a body's shots also start. */
  readonly eye: number;
}

/** A guardian's is in its row of `maze-compiler/kinds.ts`. */
export const HUNTER_SHAPE: Shape = { radius: 0.28, height: 1.15, eye: 1.05 };

/** A stack of crates and a jar fill their cells to these heights, above every head and flame. Other tiles have no top. */
export const CRATE_HEIGHT = 2;
export const JAR_HEIGHT = 1.7;

/** A guardian's pin is at the back of its heel. A shot from behind that is under this height strikes it. */
export const HEEL_HEIGHT = 0.3;

/** The heights of ceilings. Beams, columns and banners are too slight to stop a shot. */
export const CEILING = { corridor: 2, room: 3, hall: 4 } as const;

/** The centre of a torch's flame, its distance from its wall, and the radius in which a shot puts it out. */
export const FLAME = { height: 1.55, fromWall: 0.2, radius: 0.2 } as const;
