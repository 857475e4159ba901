#!/usr/bin/env node
import module from "node:module";

// Node 22 and later keep compiled code from one run to the next, for whatever is loaded after this call.
(module as { enableCompileCache?(): void }).enableCompileCache?.();
require("./main.cjs");
