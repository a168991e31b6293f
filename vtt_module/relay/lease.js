// The bridge lets one GM tab at a time relay for a table's players and write to its chat.

/** A lease is renewed with two thirds of its time to spare, since a hidden tab's timers are slow. */
const RENEWALS_A_LEASE = 3;

/**
 * @param {(path: string, body: object) => Promise<{granted: boolean, seconds: number}>} post
 * @param {string} holder This tab. It should stay the same through a reload, which then need not wait.
 */
export function createLease(post, holder) {
  let renewAt = 0;
  const isDue = () => Date.now() >= renewAt;
  return {
    isDue,
    /** Whether this tab holds the lease, asking for it when due. Rejects when the bridge is out of reach. @param {string} table */
    async holds(table) {
      if (!isDue()) return true;
      const asked = Date.now();
      const { granted, seconds } = await post("/lease", { holder, table });
      renewAt = granted ? asked + (seconds * 1000) / RENEWALS_A_LEASE : 0;
      return granted;
    },
  };
}
