;; Multiply-and-add over GF(256), 16 bytes at a time. `npx tsx scripts/generate-simd.ts` assembles it.
;; A product is linear in its byte, so it is the sum of two 16-entry look-ups, one for each half of the byte.
(module
  (memory (export "memory") 1 1)

  ;; Zeroes `size` bytes at `sum`, rounded up to 16.
  (func (export "clear") (param $sum i32) (param $size i32)
    (local $end i32)
    (local.set $end (i32.add (local.get $sum) (local.get $size)))
    (loop $next
      (v128.store (local.get $sum) (v128.const i64x2 0 0))
      (br_if $next (i32.lt_u (local.tee $sum (i32.add (local.get $sum) (i32.const 16))) (local.get $end)))))

  ;; Adds a multiple of `source` to `end` onto `sum`. At `table` are the multiples of 0 to 15, then of 0, 16 ... 240.
  (func (export "add") (param $sum i32) (param $source i32) (param $end i32) (param $table i32)
    (local $low v128) (local $high v128) (local $nibble v128) (local $bytes v128)
    (local.set $low (v128.load (local.get $table)))
    (local.set $high (v128.load offset=16 (local.get $table)))
    (local.set $nibble (i8x16.splat (i32.const 15)))
    ;; The last round reads past the end, where zeroes add nothing.
    (v128.store (local.get $end) (v128.const i64x2 0 0))
    (loop $next
      (local.set $bytes (v128.load (local.get $source)))
      (v128.store (local.get $sum)
        (v128.xor
          (v128.load (local.get $sum))
          (v128.xor
            (i8x16.swizzle (local.get $low) (v128.and (local.get $bytes) (local.get $nibble)))
            (i8x16.swizzle (local.get $high)
              (v128.and (i16x8.shr_u (local.get $bytes) (i32.const 4)) (local.get $nibble))))))
      (local.set $sum (i32.add (local.get $sum) (i32.const 16)))
      (br_if $next (i32.lt_u (local.tee $source (i32.add (local.get $source) (i32.const 16))) (local.get $end))))))
