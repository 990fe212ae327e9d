/* A hash of the sources that this program was built from. fingerprint.cmake defines it. */
#ifndef SERVER_BASE_FINGERPRINT_H
#define SERVER_BASE_FINGERPRINT_H

extern const char source_fingerprint[];

#endif
