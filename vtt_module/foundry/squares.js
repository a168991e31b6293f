// Where a game's cells lie on a scene.

/**
 * A scene's image can be shifted against its grid, so the board starts at the grid's corner nearest to the image's.
 * @param {Foundry.Scene} scene
 */
export function squaresOf({ dimensions, grid: { size } }) {
  const { sceneX, sceneY, sceneWidth, sceneHeight } = dimensions;
  const [left, top] = [sceneX, sceneY].map((pixels) => Math.round(pixels / size) * size);
  return {
    width: Math.round((sceneX + sceneWidth - left) / size),
    height: Math.round((sceneY + sceneHeight - top) / size),
    /** @param {number} x @param {number} y */
    toPixels: (x, y) => ({ x: Math.round(left + x * size), y: Math.round(top + y * size) }),
    /** @param {number} x @param {number} y */
    toCells: (x, y) => ({ x: (x - left) / size, y: (y - top) / size }),
  };
}
