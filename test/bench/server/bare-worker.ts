// The least that a stored move can cost: one Hono route, one call to an object, one row.
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";

export class Rows extends DurableObject {
  constructor(ctx, env) {
    super(ctx, env);
    ctx.storage.sql.exec("CREATE TABLE IF NOT EXISTS rows (number INTEGER PRIMARY KEY, move TEXT)");
  }

  write(move) {
    this.ctx.storage.sql.exec("INSERT INTO rows (move) VALUES (?)", move);
    return { stored: true };
  }
}

export default new Hono().post("/rows/:id", async (c) => {
  const { move } = await c.req.json();
  return c.json(await c.env.ROWS.getByName(c.req.param("id")).write(move));
});
