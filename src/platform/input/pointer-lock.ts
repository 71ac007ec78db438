// Captures the mouse for looking around. Whether the lock is held is known only from the document's
// events: a request may be refused, and some browsers return no promise for it.

export function isPointerLocked(): boolean {
  return Boolean(document.pointerLockElement);
}

/** Asks for the lock. `pointerlockchange` follows if it is granted. */
export async function requestPointerLock(element: HTMLElement): Promise<void> {
  try {
    // Raw movement spares a fast hand the jumps that the system's acceleration causes.
    await element.requestPointerLock({ unadjustedMovement: true });
  } catch (error) {
    const lacksRawMovement = error instanceof DOMException && error.name === 'NotSupportedError';
    // Any other refusal, such as a click too soon after Escape, leaves the game as it was.
    if (lacksRawMovement) await Promise.resolve(element.requestPointerLock()).catch(() => {});
  }
}

export function releasePointerLock(): void {
  if (isPointerLocked()) document.exitPointerLock();
}
