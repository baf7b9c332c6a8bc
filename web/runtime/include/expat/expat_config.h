/* Expat as CPython configures it. */
#define BYTEORDER 1234
#define HAVE_GETENTROPY 1
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1
