import { JOBS } from './jobs';
import { serve } from './serve';

serve(JOBS);
