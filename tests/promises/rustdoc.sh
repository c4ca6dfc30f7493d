#!/bin/sh
# rustdoc's JSON is unstable. To allow that to Cargo as a whole would rebuild every dependency.
RUSTC_BOOTSTRAP=1 exec rustdoc "$@"
