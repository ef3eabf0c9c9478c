// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The sides that a function is for, and the errors that wait until a side needs the function.
#ifndef CUPOLA_PLUGIN_DIALECT_SIDES_H
#define CUPOLA_PLUGIN_DIALECT_SIDES_H

#include "leniency.h"

#include <clang/AST/Attr.h>

namespace cupola::dialect {

enum class Sides { host = 1, device = 2, both = 3, kernel = 4 };

inline Sides operator|(Sides left, Sides right) { return Sides(int(left) | int(right)); }

// By its attributes, which Clang or we may have added.
Sides sides_of(const FunctionDecl &function);
// Whether the program wrote a side.
bool is_marked(const FunctionDecl &function);
bool is_device_only(const FunctionDecl &function);
// For all its declarations so far.
void set_sides(FunctionDecl &function, Sides sides);

// The function around a context that is inside no other function.
FunctionDecl *outermost_function(DeclContext *context);

// Whether it is from the parser or its checks. The preprocessor's are about no one function.
bool comes_from_parsing(const Diagnostic &diagnostic);

// The declaration that a diagnostic names.
NamedDecl *declaration_in(const Diagnostic &diagnostic, unsigned argument);

// Clang reports a call to the other side at once in a function that it knows it will emit, and drops
// the call. For the function that is being defined, this makes it keep the call and defer the error.
void defer_side_errors(Reader &reader, FunctionDecl &function);

// Has Clang report the error only if this side's code comes to use the function. Until then Clang
// also spares it, and the current lambda, the analyses that expect sound code.
void defer_in_context(Sema &sema, const FunctionDecl &function, const Diagnostic &error);

// Replaces all that Clang has made of a function's body, which may be null.
void replace_body(FunctionDecl &function, Stmt *body);

} // namespace cupola::dialect

#endif
