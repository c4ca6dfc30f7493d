// A stand-in for bcryptprimitives.dll, which Windows 10 has and Wine 8 lacks. Rust draws its
// randomness from it.

#include <windows.h>

#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return RtlGenRandom(bytes, (ULONG)length);
}
