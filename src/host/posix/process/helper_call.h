/* Programs are started by fresh copies of this executable. So the main of any executable that opens
 * the host begins:  if (sg_is_helper_call(argc, argv)) return sg_helper_main(argv);  */
#ifndef SG_HOST_POSIX_PROCESS_HELPER_CALL_H
#define SG_HOST_POSIX_PROCESS_HELPER_CALL_H

#include <stdbool.h>

bool sg_is_helper_call(int argc, char **argv);
int sg_helper_main(char **argv);

#endif
