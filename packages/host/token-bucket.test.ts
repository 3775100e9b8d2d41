import { expect, test } from "vitest";
import { TokenBucket } from "./token-bucket.ts";

test("a bucket refills up to its burst, and beyond it only by credit", () => {
  const bucket = new TokenBucket(100, 200, 0);
  expect([bucket.spend(200, 0), bucket.spend(1, 0), bucket.left(500), bucket.left(60_000)]).toEqual([
    true,
    false,
    50,
    200,
  ]);
  bucket.credit(10_000, 60_000);
  expect(bucket.left(60_000)).toBe(1200);
});
