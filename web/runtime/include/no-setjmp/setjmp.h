/* For a file that includes this header and never jumps. WASI's own refuses to be included. */
