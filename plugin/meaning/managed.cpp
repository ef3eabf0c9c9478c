// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __managed__ int total;    int main() { return total; }
//
// Clang has managed variables for HIP alone. The headers make one a __device__ variable in a section
// of its own, which marks an extern declaration too. On the device that becomes PTX's attribute.
//
// On the host the variable's address is known only once the driver has loaded its module. So its
// symbol becomes a record {address, handle of the module}, and each use of it becomes
//
//   total.address ? total.address : (__cudaInitModule(total.handle), total.address)
#include "meaning.h"
#include "registration.h"
#include "versions.h"

#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/ReplaceConstant.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

namespace cupola {
namespace {

using namespace llvm;

SmallVector<GlobalVariable *> managed_variables(Module &module) {
  SmallVector<GlobalVariable *> variables;
  for (GlobalVariable &variable : module.globals())
    if (variable.getSection() == "cupola.managed")
      variables.push_back(&variable);
  return variables;
}

StructType *record_type(LLVMContext &context) {
  return StructType::get(PointerType::get(context, 0), PointerType::get(context, 0));
}

Function *make_address_function(Module &module) {
  LLVMContext &context = module.getContext();
  IRBuilder<> builder(context);
  Type *pointer = builder.getPtrTy();
  Function *function = Function::Create(FunctionType::get(pointer, pointer, false),
                                        GlobalValue::InternalLinkage, "cupola.managed", module);
  function->setDoesNotThrow();
  Value *record = function->getArg(0);
  const auto address = [&] {
    LoadInst *load = builder.CreateLoad(pointer, record);
    load->setAtomic(AtomicOrdering::Acquire);
    return load;
  };
  BasicBlock *entry = BasicBlock::Create(context, "", function);
  BasicBlock *first_use = BasicBlock::Create(context, "", function);
  BasicBlock *done = BasicBlock::Create(context, "", function);
  builder.SetInsertPoint(entry);
  builder.CreateCondBr(builder.CreateIsNull(address()), first_use, done);
  builder.SetInsertPoint(first_use);
  builder.CreateCall(
      module.getOrInsertFunction("__cudaInitModule", builder.getInt8Ty(), pointer),
      builder.CreateLoad(pointer, builder.CreateStructGEP(record_type(context), record, 1)));
  builder.CreateBr(done);
  builder.SetInsertPoint(done);
  builder.CreateRet(address());
  return function;
}

GlobalVariable *make_record(GlobalVariable &variable) {
  StructType *type = record_type(variable.getContext());
  auto *record =
      new GlobalVariable(*variable.getParent(), type, false, variable.getLinkage(),
                         variable.isDeclaration() ? nullptr : Constant::getNullValue(type));
  record->setVisibility(variable.getVisibility());
  record->setComdat(variable.getComdat());
  record->takeName(&variable);
  return record;
}

// The two functions take the same arguments.
void register_record(CallInst &call, GlobalVariable &record) {
  IRBuilder<> builder(&call);
  builder.CreateStore(call.getArgOperand(0),
                      builder.CreateStructGEP(record.getValueType(), &record, 1));
  call.setArgOperand(1, &record);
  call.setCalledFunction(
      call.getModule()->getOrInsertFunction("__cudaRegisterManagedVar", call.getFunctionType()));
}

void collect_holders(Constant &constant, SmallSetVector<GlobalVariable *, 4> &holders) {
  for (User *user : constant.users())
    if (auto *holder = dyn_cast<GlobalVariable>(user))
      holders.insert(holder);
    else if (auto *outer = dyn_cast<Constant>(user))
      collect_holders(*outer, holders);
}

// Clang sets up a local such as `void *arguments[] = {&total}` by copying a constant.
bool store_in_place_of_copy(GlobalVariable &holder) {
  if (!holder.hasPrivateLinkage() || !holder.isConstant() ||
      !all_of(holder.users(), IsaPred<MemCpyInst>))
    return false;
  for (User *user : make_early_inc_range(holder.users())) {
    auto *copy = cast<MemCpyInst>(user);
    IRBuilder<>(copy).CreateAlignedStore(holder.getInitializer(), copy->getDest(),
                                         copy->getDestAlign());
    copy->eraseFromParent();
  }
  holder.eraseFromParent();
  return true;
}

// Returns whether only instructions use the variable now.
bool move_uses_into_functions(GlobalVariable &variable, StringRef symbol) {
  SmallSetVector<GlobalVariable *, 4> holders;
  collect_holders(variable, holders);
  for (GlobalVariable *holder : holders)
    // This list of other files' symbols serves only the device's link.
    if (holder->getName() == "__clang_gpu_used_external") {
      holder->setInitializer(Constant::getNullValue(holder->getValueType()));
    } else if (!store_in_place_of_copy(*holder)) {
      variable.getContext().emitError(
          "the __managed__ variable '" + demangle(symbol) +
          (holder->getName().starts_with(".offloading.")
               ? "' cannot be compiled separately by Clang's new offloading driver: use Cupola's "
                 "nvcc with -rdc=true"
               : "' has no constant address to initialise a static variable with: assign it in a "
                 "function"));
      return false;
    }
  variable.removeDeadConstantUsers();
  convertUsersOfConstantsToInstructions(&variable);
  variable.removeDeadConstantUsers();
  return true;
}

void redirect_uses(GlobalVariable &variable, Function &address_of, GlobalVariable &record) {
  while (!variable.use_empty()) {
    Use &use = *variable.use_begin();
    auto *user = cast<Instruction>(use.getUser());
    if (auto *phi = dyn_cast<PHINode>(user)) {
      BasicBlock *from = phi->getIncomingBlock(use);
      phi->setIncomingValueForBlock(
          from, IRBuilder<>(from->getTerminator()).CreateCall(&address_of, &record));
    } else {
      use.set(IRBuilder<>(user).CreateCall(&address_of, &record));
    }
  }
}

} // namespace

bool mark_managed_variables(Module &module, ModuleAnalysisManager &) {
  const SmallVector<GlobalVariable *> variables = managed_variables(module);
  for (GlobalVariable *variable : variables) {
    variable->setSection("");
    annotate_for_ptx(*variable, "managed", 1);
  }
  return !variables.empty();
}

bool redirect_managed_variables(Module &module, ModuleAnalysisManager &) {
  MapVector<Value *, GlobalVariable *> records;
  for (GlobalVariable *variable : managed_variables(module))
    records[variable] = make_record(*variable);
  if (records.empty())
    return false;
  for (CallInst *call : variable_registrations(module))
    if (GlobalVariable *record = records.lookup(call->getArgOperand(1)))
      register_record(*call, *record);
  removeFromUsedLists(module, [&](Constant *used) { return records.contains(used); });

  Function *address_of = make_address_function(module);
  for (const auto &[value, record] : records) {
    auto *variable = cast<GlobalVariable>(value);
    if (move_uses_into_functions(*variable, record->getName())) {
      redirect_uses(*variable, *address_of, *record);
      variable->eraseFromParent();
    }
  }
  return true;
}

} // namespace cupola
