import assert from "node:assert/strict";
import { test } from "node:test";

import { widenLong } from "../../site/toolchains/cpp/widen.js";

test("each way to write a long is widened", () => {
  for (const [narrow, wide] of [
    ["long a; unsigned long int b; long unsigned c;", "long long a; unsigned long long int b; long long unsigned c;"],
    ["vector<long> v = {1L, 0xfUL, 1'000lu};", "vector<long long> v = {1LL, 0xfULL, 1'000LLu};"],
    ['long a = stol(s); printf("%5ld %%ld %lld %lf", a);', 'long long a = stoll(s); printf("%5lld %%ld %lld %lf", a);'],
    ["char q = '\"'; long a;", "char q = '\"'; long long a;"],
  ]) {
    assert.equal(widenLong(narrow), wide);
  }
});

test("all else stays as it is", () => {
  for (const text of [
    "long long a = 1LL; long\nlong b; long int long c; long double d = 1.5L;",
    'int belong, longest; // long\n/* long */ puts("long"); puts(R"(a " long)");',
    'printf("%lu", v.size());',
  ]) {
    assert.equal(widenLong(text), text);
  }
});
