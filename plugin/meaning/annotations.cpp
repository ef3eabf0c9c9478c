// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "annotations.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Constants.h>

namespace cupola {
namespace {

using namespace llvm;

// The fields of a row of llvm.global.annotations.
enum AnnotationField { target_field, name_field, file_field, line_field, arguments_field };

Value *field(Constant *row, AnnotationField which) {
  return row->getAggregateElement(which)->stripPointerCasts();
}

Annotation read_annotation(Constant *row, StringRef rest_of_name) {
  Annotation annotation = {cast<GlobalObject>(field(row, target_field)), {}, rest_of_name.str()};
  if (auto *holder = dyn_cast<GlobalVariable>(field(row, arguments_field)))
    for (unsigned index = 0; index < holder->getValueType()->getStructNumElements(); ++index)
      annotation.arguments.push_back(holder->getInitializer()->getAggregateElement(index));
  return annotation;
}

void replace_rows(GlobalVariable &table, ArrayRef<Constant *> rows) {
  if (!rows.empty()) {
    ArrayType *type = ArrayType::get(rows[0]->getType(), rows.size());
    auto *shorter = new GlobalVariable(*table.getParent(), type, false, table.getLinkage(),
                                       ConstantArray::get(type, rows), "", nullptr,
                                       GlobalValue::NotThreadLocal, table.getAddressSpace());
    shorter->copyAttributesFrom(&table);
    shorter->takeName(&table);
  }
  table.eraseFromParent();
}

} // namespace

std::vector<Annotation> take_annotations(Module &module, StringRef name) {
  GlobalVariable *table = module.getNamedGlobal("llvm.global.annotations");
  if (!table)
    return {};
  std::vector<Annotation> taken;
  SmallVector<Constant *> kept;
  SmallSetVector<GlobalVariable *, 8> holders;
  for (Value *operand : table->getInitializer()->operands()) {
    auto *row = cast<Constant>(operand);
    StringRef text;
    if (!getConstantStringInfo(field(row, name_field), text) || !text.consume_front(name)) {
      kept.push_back(row);
      continue;
    }
    taken.push_back(read_annotation(row, text));
    for (const AnnotationField which : {name_field, file_field, arguments_field})
      if (auto *holder = dyn_cast<GlobalVariable>(field(row, which)))
        holders.insert(holder);
  }
  if (taken.empty())
    return {};
  replace_rows(*table, kept);
  for (GlobalVariable *holder : holders) {
    holder->removeDeadConstantUsers();
    if (holder->use_empty())
      holder->eraseFromParent();
  }
  return taken;
}

} // namespace cupola
