import { PDF_JOBS } from './pdf-jobs';
import { serve } from './serve';

serve(PDF_JOBS);
