import { PRINT_JOBS } from './print-jobs';
import { serve } from './serve';

serve(PRINT_JOBS);
