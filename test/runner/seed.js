import fc from 'fast-check';

// A fixed seed keeps runs repeatable. SEED=<number> tries other inputs.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });
