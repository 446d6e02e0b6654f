// Objects whose layout is left to the runtime, and a block that captures a variable.
__attribute__((objc_root_class))
@interface Counter {
  int count;
  unsigned mode : 2;
}
@property(nonatomic) Counter *next;
+ (id)make;
@end

@implementation Counter
+ (id)make {
  return 0;
}
- (int)add:(int)first {
  __block int sum = first;
  int (^step)(int) = ^(int more) {
    sum += more;
    return sum + count;
  };
  return step(2);
}
@end
